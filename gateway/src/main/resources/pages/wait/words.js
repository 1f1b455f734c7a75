import { askedLanguage } from './address.js';

// An ending is a heading and its explanation.
const languages = {
  en: {
    title: 'Waiting room',
    joining: 'Finding your place…',
    early: 'Not open yet',
    opensIn: 'Opens in',
    opening: 'Opening…',
    days: count => `${count}d`,
    shuffle: 'Everyone who is here at the opening gets a random place, so there is no need to refresh. Keep this page open.',
    waiting: 'You are in line',
    next: 'You are next',
    position: 'Your position',
    progress: 'Progress through the line',
    soon: 'Less than a minute to go',
    estimate: time => `About ${time} to go`,
    paused: 'Entry is paused for now. Your place is safe.',
    keepOpen: 'Keep this page open, and we will let you in when it is your turn. Reloading will not lose your place.',
    offline: 'We cannot reach the line, and are trying again.',
    rejoined: 'Your place was lost, so we have put you back in line.',
    enter: 'Continue',
    retry: 'Try again',
    admitted: ['It is your turn', 'Thank you for waiting.'],
    signIn: ['Please sign in', 'This line is for members. Sign in to the shop, then try again.'],
    cookies: ['Cookies are off', 'We need a cookie to keep your place. Allow cookies for this site, then try again.'],
    unknown: ['There is no line here', 'Check the address, or go back to the shop.'],
    notSetUp: ['This line is not ready', 'It cannot tell who you are. Please try later, or let the shop know.'],
  },
  ko: {
    title: '대기실',
    joining: '대기 순서를 확인하고 있습니다…',
    early: '아직 오픈 전입니다',
    opensIn: '오픈까지 남은 시간',
    opening: '곧 시작합니다',
    days: count => `${count}일`,
    shuffle: '오픈 전에 오신 분들의 순서는 무작위로 정해집니다. 새로고침하지 않아도 되니 이 페이지를 열어 두세요.',
    waiting: '접속 대기 중입니다',
    next: '다음 차례입니다',
    position: '나의 대기 순서',
    progress: '대기 진행률',
    soon: '예상 대기 시간 1분 미만',
    estimate: time => `예상 대기 시간 약 ${time}`,
    paused: '입장이 잠시 중단되었습니다. 대기 순서는 유지됩니다.',
    keepOpen: '이 페이지를 열어 두시면 차례가 되었을 때 자동으로 입장합니다. 새로고침해도 순서는 유지됩니다.',
    offline: '연결이 원활하지 않아 다시 시도하고 있습니다.',
    rejoined: '대기 정보가 없어져 다시 줄을 섰습니다.',
    enter: '입장하기',
    retry: '다시 시도',
    admitted: ['입장하실 차례입니다', '기다려 주셔서 감사합니다.'],
    signIn: ['로그인이 필요합니다', '회원만 대기할 수 있습니다. 로그인한 뒤 다시 시도해 주세요.'],
    cookies: ['쿠키가 차단되어 있습니다', '순서를 유지하려면 쿠키가 필요합니다. 쿠키를 허용한 뒤 다시 시도해 주세요.'],
    unknown: ['대기실을 찾을 수 없습니다', '주소를 확인하거나 이전 페이지로 돌아가 주세요.'],
    notSetUp: ['아직 준비 중입니다', '방문자를 확인할 수 없습니다. 잠시 후 다시 시도하거나 판매처에 문의해 주세요.'],
  },
};

export const language = [askedLanguage, ...navigator.languages]
  .map(tag => tag?.split('-')[0].toLowerCase())
  .find(code => Object.hasOwn(languages, code)) ?? 'en';
export const words = languages[language];

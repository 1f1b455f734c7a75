#!/usr/bin/env bash
# Generates the secrets that are missing, and gives each kind of container the ones that it needs and no others.
# Onrush reads a file as the setting that it is named after.
set -euo pipefail
cd /secrets

# Takes the file that keeps the secret, and then the files that get a copy.
secret() {
  if [[ ! -s $1 ]]; then
    head -c 32 /dev/urandom | od -An -vtx1 | tr -d ' \n' >"$1.new"
    mv "$1.new" "$1"
  fi
  for copy in "${@:2}"; do
    cp "$1" "$copy.new"
    mv "$copy.new" "$copy"
  done
}

secret gateway/onrush.api-key
secret gateway/onrush.jwt-secret
secret gateway/onrush.internal-secret services/onrush.internal-secret
secret mysql/root-password
secret mysql/password services/spring.datasource.password
secret redis/password services/spring.data.redis.password
# On a command line, the password would show in the host's list of processes.
echo "requirepass $(<redis/password)" >redis/redis.conf

package dev.onrush.queue.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.platform.input.Json;
import dev.onrush.queue.QueueTest;
import dev.onrush.stack.client.Answer;
import dev.onrush.testkit.Eventually;
import dev.onrush.testkit.RunningService;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.support.TransactionTemplate;

class RoomRemovalTest extends QueueTest {
    @Test
    void aRoomThatAShowNamesIsInUse() {
        putRoom("").expect(201);
        putShow("'room': '" + id + "'").expect(201);
        String pass = enter("mina");

        assertThat(key.delete(room).outcome()).isEqualTo("409 in_use");
        check(pass).expect(204);

        putShow("'room': null").expect(200);
        key.delete(room).expect(204);
        assertThat(putShow("'room': '" + id + "'").expect(400).text("field")).isEqualTo("room");
    }

    @Test
    void aDeletionAndAShowThatNamesTheRoomNeverBothSucceed() {
        putShow("").expect(201);
        for (int round = 0; round < 10; round++) {
            putShow("'room': null").expect(200);
            putRoom("");

            List<String> outcomes =
                    atOnce(2, i -> (i == 0 ? second.key().delete(room) : putShow("'room': '" + id + "'")).outcome());

            assertThat(outcomes).isIn(List.of("204", "400 invalid_request"), List.of("409 in_use", "200"));
        }
    }

    @Test
    void aNewRoomWithTheIdHasNoOldPlaceOrPassOnEitherReplica() {
        String pass = fillRoom();

        key.delete(room).expect(204);
        assertThat(List.of(join("ara"), poll("joon"), second.anyone().get(room)))
                .extracting(Answer::outcome)
                .containsOnly("404 not_found");
        check(pass).expect(401);
        assertThat(stores.<List<String>>redis(redis -> redis.keys(roomKey("*"))))
                .containsExactly(roomKey("room"));

        putRoom("'name': 'Encore'").expect(201);
        assertIsNew(pass);
    }

    @Test
    void aDeletionThatNeverReachedRedisStillLeavesNothing() {
        String pass = fillRoom();
        RoomStore store = first.bean(RoomStore.class);

        first.bean(TransactionTemplate.class).executeWithoutResult(_ -> {
            store.delete(id, store.lock(id).orElseThrow());
            store.save(
                    id,
                    null,
                    Json.STRICT.readValue(
                            "{\"name\": \"Encore\", \"admitPerSecond\": 9, \"maxActive\": 1}", RoomRequest.class));
        });

        Eventually.holds(() -> assertThat(key.get(room).text("name")).isEqualTo("Encore"));
        assertIsNew(pass);
    }

    @Test
    void whatWasSavedOfALineIsPurgedOnlyOnceItsRoomIsDeleted() {
        putRoom("").expect(201);
        enter("mina");
        first.user("mina").delete(place).expect(204);
        long number = sql.sql("SELECT number FROM room WHERE id = ?")
                .param(id)
                .query(Long.class)
                .single();
        Supplier<List<String>> tablesWithRows = () -> {
            first.bean(DeletedRooms.class).purge();
            return Stream.of("room_checkpoint", "spent_numbers")
                    .filter(table -> !sql.sql("SELECT 1 FROM " + table + " WHERE room_number = " + number)
                            .query()
                            .listOfRows()
                            .isEmpty())
                    .toList();
        };
        Eventually.holds(() -> assertThat(tablesWithRows.get()).hasSize(2));

        key.delete(room).expect(204);

        Eventually.holds(() -> assertThat(tablesWithRows.get()).isEmpty());
    }

    @Test
    void anArchivedRoomIsClosedAndLeftAloneUntilItIsBroughtBack() {
        String pass = fillRoom();
        join("leaving").expect(201);

        key.patch(room, "{\"archived\": true, \"maxActive\": 9}").expect(200);

        assertThat(List.of(join("ara"), join("joon"), poll("joon"), poll("mina")))
                .extracting(Answer::outcome)
                .containsOnly("409 closed");
        check(pass).expect(401);
        second.user("leaving").delete(place).expect(204);
        Eventually.holds(() -> {
            assertThat(census()).isEqualTo("1 waiting, 1 active");
            assertThat(first.bean(BusyRooms.class).list().join()).doesNotContain(id);
        });

        key.patch(room, "{\"archived\": false}").expect(200);
        check(pass).expect(204);
        assertThat(awaitPass("joon")).isNotEmpty();
    }

    /** Mina is inside and Joon waits. Returns her pass. */
    private String fillRoom() {
        putRoom("").expect(201);
        putRoom("").expect(200);
        String pass = enter("mina");
        join("joon").expect(201);
        return pass;
    }

    private void assertIsNew(String oldPass) {
        for (RunningService replica : List.of(first, second)) {
            assertThat(replica.anyone().get(room).text("name")).isEqualTo("Encore");
            assertThat(List.of("mina", "joon"))
                    .map(user -> replica.user(user).get(place).outcome())
                    .containsOnly("404 not_in_room");
        }
        check(oldPass).expect(401);
        assertThat(census()).isEqualTo("0 waiting, 0 active");
        assertThat(enter("mina")).isNotEqualTo(oldPass);
    }
}

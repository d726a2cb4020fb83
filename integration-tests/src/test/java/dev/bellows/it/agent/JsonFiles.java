package dev.bellows.it.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bellows.it.DataFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** JSON lines. No query names what starts with "secret", so that can only come from the data. */
final class JsonFiles {
  static final int ROWS = 120;
  static final String SCHEMA =
      "id INT, name STRING, price DECIMAL(6,2), tags ARRAY<STRING>, at TIMESTAMP,"
          + " user STRUCT<age: BIGINT, scores: MAP<STRING, DOUBLE>>";

  /** Spark makes rows of each of these, or none, and calls none corrupt. */
  private static final List<String> UNUSUAL =
      List.of(
          "",
          " \t",
          "[]",
          "{}",
          "[{\"id\":70,\"name\":\"secret first\"},{\"id\":3}]",
          "\ufeff{\"id\":71}",
          "{'id':72,'name':'secret quotes'}",
          "{\"id\":73} secret tail",
          "{\"name\":{ \"secretKey\" : [2.50, 1e2] },\"\\u0069d\":74,\"at\":86400}",
          "{\"id\":77,\"name\":\"\\ud83d\",\"tags\":null}");

  /** Spark can read these, but infers a schema for them that it then rejects. */
  private static final List<String> REPEATED_KEYS =
      List.of("{\"id\":75,\"name\":\"secret once\",\"id\":4}", "{\"id\":5,\"id\":76}");

  /** Of each pair, a filter on ids from 60 up drops the first before it breaks. */
  private static final List<String> BROKEN =
      List.of(
          "{\"id\":6,\"name\":\"secret cut",
          "{\"id\":80,\"name\":\"secret cut",
          "{\"id\":7,\"name\":}",
          "{\"id\":81,\"name\":}",
          "{\"id\":8,\"price\":\"secret price\",\"name\":\"secret late\"}",
          "{\"id\":82,\"price\":\"secret price\",\"name\":\"secret late\"}",
          "{\"id\":9,\"secretKey\":\"\\q\"}",
          "{\"id\":83,\"secretKey\":\"\\q\"}",
          "{\"tags\":7,\"id\":10}",
          "{\"id\":\"secret id\"}",
          "{\"id\":84,\"user\":{\"age\":1.5}}",
          "[{\"id\":85},null]",
          "secret text",
          "null");

  private JsonFiles() {}

  static List<String> plain() {
    return IntStream.range(0, ROWS).mapToObj(JsonFiles::record).toList();
  }

  static List<String> unusual() {
    return among(plain(), UNUSUAL);
  }

  static List<String> broken() {
    return among(unusual(), BROKEN);
  }

  static List<String> dirty() {
    return among(broken(), REPEATED_KEYS);
  }

  static String write(String name, List<String> lines) {
    return write(name, String.join("\n", lines).getBytes(UTF_8));
  }

  static String write(String name, byte[] bytes) {
    return DataFiles.write(Path.of("json", name), bytes);
  }

  /** A late record has a new key, and another widens the type of a field. */
  private static String record(int id) {
    return ("{\"id\":%d,\"name\":\"secret caf\u00e9\\n%d\",\"price\":%d.50,\"tags\":[%s],"
            + "\"at\":\"2021-03-%02dT05:06:07Z\",\"user\":{\"age\":%d,\"scores\":{\"secretGame\":%s}}%s}")
        .formatted(
            id,
            id,
            id * 7,
            Jobs.each(id % 3, ", ", tag -> "\"secret\ud83d\ude80" + tag + "\""),
            id % 28 + 1,
            id % 50,
            id == ROWS - 9 ? "1e-3" : id,
            id == ROWS - 1 ? ",\"secretLate\":true" : "");
  }

  /** Every other line is an odd one, once the first lines have passed. */
  private static List<String> among(List<String> lines, List<String> odd) {
    List<String> all = new ArrayList<>(lines);
    IntStream.range(0, odd.size()).forEach(i -> all.add(ROWS / 2 + 2 * i, odd.get(i)));
    return all;
  }
}

package dev.bellows.kernels.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.kernels.internal.Allowance;
import dev.bellows.kernels.internal.Simd;
import dev.bellows.kernels.internal.scan.ScannerChoice;
import dev.bellows.kernels.internal.scan.StringStop;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test runs all its rows through one {@link Differential}. */
class JsonScannerTest {
  private static final List<String> DOCUMENTS =
      List.of(
          "{\"a\":{\"b\":[1,-0,2.50]},\"b\":[null,true],\"c\":\"x\"}",
          " [ {\"a\" : false} ,\t[ ] ,\r\n{ } , -1.5E+3 ] ",
          "{\"\\u0061\":\"\\n\\/\\u001f\\ud83d\\ude00\",\"b\":[\"é年😀\"]}",
          "{\"a key that is longer than three words\":[[{}]],\"a\":12345678901234567}");
  private static final byte[] EDITS = "{}[]\",:\\ 0-.eun\0\177é".getBytes(UTF_8);

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void everyEditOfADocumentThatItHasJustSeen(boolean hasRoom) {
    Differential differential =
        new Differential(Simd.WORDS, hasRoom ? Allowance.UNLIMITED : bytes -> false);
    int wholeRows = 0;
    for (String document : DOCUMENTS) {
      byte[] whole = document.getBytes(UTF_8);
      for (int at = 0; at < whole.length; at++, wholeRows++) {
        differential.check(whole);
        differential.check(Arrays.copyOf(whole, at));
        differential.check(spliced(whole, at, at + 1));
        for (byte edit : EDITS) {
          differential.check(spliced(whole, at, at + 1, edit));
          differential.check(spliced(whole, at, at, edit));
        }
      }
    }

    assertThat(differential.sliced()).isGreaterThan(wholeRows);
  }

  @Test
  void everyShortRowOfTokens() {
    List<String> tokens = List.of("[", "]", "{\"a\":", "}", ",", ",\"b\":", "1");
    Differential differential = new Differential(Simd.WORDS, Allowance.UNLIMITED);
    for (String opener : List.of("[", "{\"a\":")) {
      for (int number = 0; number < Math.pow(tokens.size(), 5); number++) {
        StringBuilder row = new StringBuilder(opener);
        for (int rest = number, i = 0; i < 5; i++, rest /= tokens.size()) {
          row.append(tokens.get(rest % tokens.size()));
        }
        differential.check(row.toString().getBytes(UTF_8));
      }
    }

    assertThat(differential.accepted()).isGreaterThan(3_000);
  }

  @ParameterizedTest
  @EnumSource(names = {"WORDS", "VECTOR"})
  void eachKindOfByteAtEachPlaceInAString(Simd simd) {
    assertThat(ScannerChoice.usesVectors(new StringStop(), simd)).isEqualTo(simd == Simd.VECTOR);
    Differential differential = new Differential(simd, Allowance.UNLIMITED);
    for (int before = 0; before < 140; before++) {
      for (String middle : List.of("", "\\\"", "\\\\", "é", "😀", "\177", "\"", "\\", "\037")) {
        String row = "[\"" + "x".repeat(before) + middle + "x".repeat(before % 3 * 35) + "\"]";
        differential.check(row.getBytes(UTF_8));
      }
    }
    assertThat(differential.accepted()).isEqualTo(140 * 6);

    byte[] row = ("[\"" + "x".repeat(150) + "\"]").getBytes(UTF_8);
    for (int value = 0; value < 256; value++) {
      for (int at : List.of(2, 11, 45, 151)) {
        differential.check(spliced(row, at, at + 1, (byte) value));
      }
    }
    int plainBytes = 0x80 - ' ' - "\"\\".length();
    assertThat(differential.accepted()).isEqualTo(140 * 6 + 4 * plainBytes);
  }

  @Test
  void nestingBeyondTheBitsOfAStack() {
    Differential differential = new Differential(Simd.WORDS, Allowance.UNLIMITED);
    List<Integer> depths = List.of(30, 31, 32, 61, 62, 63, 64, 93, 123, 124, 125, 240);
    for (int depth : depths) {
      for (String core : List.of("1", "[]", "{},[1]", "[1}", "[", "]")) {
        differential.check(("[".repeat(depth) + core + "]".repeat(depth)).getBytes(UTF_8));
        differential.check(
            ("[{\"a\":".repeat(depth) + "[" + core + "]" + "},2]".repeat(depth)).getBytes(UTF_8));
      }
    }

    assertThat(differential.sliced()).isGreaterThanOrEqualTo(6 * depths.size());
  }

  @Test
  void moreGapsAndKeysThanAreKept() {
    Differential differential = new Differential(Simd.WORDS, Allowance.UNLIMITED);
    for (int row = 0; row < 3_000; row++) {
      String key = "\"k" + row % 1_500 + "\":";
      String start = "{" + key + "1,\"a\":{" + key + "2,\"b\":" + row;
      differential.check((start + "}}").getBytes(UTF_8));
      differential.check((start + "}]").getBytes(UTF_8));
    }

    assertThat(differential.sliced()).isEqualTo(3_000);
  }

  private static byte[] spliced(byte[] row, int from, int to, byte... instead) {
    byte[] result = Arrays.copyOf(row, row.length - (to - from) + instead.length);
    System.arraycopy(instead, 0, result, from, instead.length);
    System.arraycopy(row, to, result, from + instead.length, row.length - to);
    return result;
  }
}

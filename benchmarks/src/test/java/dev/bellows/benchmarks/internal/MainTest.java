package dev.bellows.benchmarks.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.benchmarks.internal.timing.Report;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  private final ByteArrayOutputStream outBytes = new ByteArrayOutputStream();
  private final ByteArrayOutputStream errBytes = new ByteArrayOutputStream();
  private final PrintStream out = new PrintStream(outBytes, true, UTF_8);
  private final PrintStream err = new PrintStream(errBytes, true, UTF_8);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          querys                      | There are queries, jobs, awkward
          queries emial               | dictionary: bots, mobile
          jobs nine                   | clean: mask, documents
          awkward nine_groups         | wide: sixty_casts, sixty_tests
          json one_pat                | paths: one_path, eight_paths
          json --rows 5               | this suite does not take --rows
          csv save                    | csv: seventeen_columns, three_columns
          csv --rows 5                | this suite does not take --rows
          csv shapes --duckdb         | none of these jobs has a query for DuckDB
          queries --duckdb            | this suite does not take --duckdb
          pipelines corpse            | pipeline: access_log, messages_by_schema
          jobs --comet-native no.jar  | there is no file no.jar
          overhead small              | There are start, declined
          kernels rlik                | The tables are rlike, shapes
          limits rlike                | limits takes no other arguments
          coalesce rlike              | coalesce takes no names
          jobs --rows 5               | this suite does not take --rows
          queries --rows 5 --scale 2  | not both
          queries --rows 0            | --rows needs a positive number
          queries --scale NaN         | --scale needs a positive number
          queries --rounds 0          | --rounds needs a positive number
          queries --rounds            | Missing required parameter
          queries --spark 4           | --spark needs a release
          queries --jar no-such.jar   | there is no file no-such.jar
          queries --comet no-such.jar | there is no file no-such.jar
          queries --flag Xmx1g        | Xmx1g is not a JVM flag
          queries --fast              | Unknown option
          """)
  void aWrongArgumentIsNamedBeforeAnythingRuns(String arguments, String message)
      throws InterruptedException {
    assertThat(Main.run(List.of(arguments.split(" ")), out, err)).isEqualTo(2);
    assertThat(errBytes.toString(UTF_8)).contains(message);
    assertThat(outBytes.size()).isZero();
  }

  @Test
  void aProblemFailsTheRunButKeepsTheTables() {
    assertThat(Main.print(new Report("tables", List.of("wrong")), out, err)).isEqualTo(1);
    assertThat(outBytes.toString(UTF_8)).isEqualTo("tables");
    assertThat(errBytes.toString(UTF_8)).isEqualToIgnoringNewLines("benchmarks: wrong");
  }
}

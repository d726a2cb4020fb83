package dev.bellows.benchmarks.internal.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bellows.benchmarks.internal.options.Options;
import dev.bellows.benchmarks.internal.tables.Table;
import dev.bellows.benchmarks.internal.tables.TableStore;
import dev.bellows.benchmarks.internal.timing.Lineup;
import dev.bellows.benchmarks.internal.timing.Results;
import dev.bellows.benchmarks.internal.timing.Run;
import dev.bellows.benchmarks.internal.timing.Side;
import dev.bellows.benchmarks.internal.timing.Work;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JobsTest {
  @ParameterizedTest
  @EnumSource(JobSuite.class)
  void everyJobHasANameOfItsOwnAndReadsItsTable(JobSuite suite) {
    List<Job> jobs = suite.jobs(Options.parse(List.of()));

    assertThat(jobs).extracting(job -> job.work().name()).isNotEmpty().doesNotHaveDuplicates();
    for (Job job : jobs) {
      String sql = String.join("; ", job.work().statements());
      assertThat(sql).doesNotContain("${", "--");
      job.table().ifPresent(table -> assertThat(sql).contains(table.name()));
    }
  }

  @Test
  void aStatementBeforeTheQueryReadsTheScaledTable() {
    List<String> statements = whole("infer_schema", "--scale", "0.01").get(0).work().statements();

    assertThat(statements).hasSize(2).endsWith("select sum(hash(*)) from (select * from inferred)");
    assertThat(statements.get(0)).startsWith("create").contains("events_csv-5000-");
  }

  @Test
  void everySizeOfDocumentHasAsManyBytes() {
    List<Job> jobs = JobSuite.JSON.jobs(Options.parse(List.of("sizes")));

    Map<String, Long> bytes = Map.of("100b", 100L, "10kb", 10_000L, "1mb", 1_000_000L);
    assertThat(jobs).hasSize(12);
    for (Job job : jobs) {
      String size = job.work().name().replaceAll(".*_", "");
      assertThat(job.table().orElseThrow().rows() * bytes.get(size)).isEqualTo(40_000_000);
    }
  }

  @Test
  void aDirtyFileIsParsedByItsJobAndReadAsTextByItsFloor() {
    Job job = JobSuite.JSON.jobs(Options.parse(List.of("file_all_dirty"))).get(0);

    assertThat(job.work().statements().get(0)).contains("using json", "all_dirty_lines-100000-");
    assertThat(job.floor().statements().get(0)).contains("using text", "all_dirty_lines-100000-");
  }

  @Test
  void aSettingBelongsToItsJobAndIsNotTimed() {
    List<Job> jobs = JobSuite.CSV.jobs(Options.parse(List.of()));

    assertThat(jobs)
        .map(Job::work)
        .filteredOn(work -> !work.settings().isEmpty())
        .containsExactly(
            new Work(
                "legacy_times",
                Map.of("spark.sql.legacy.timeParserPolicy", "LEGACY"),
                List.of("select sum(hash(*)) from (select * from events_us)"),
                List.of()));
  }

  @Test
  void oneLatin1FileIsReadWithoutItsEncodingAndWithIt() {
    List<Job> jobs =
        JobSuite.CSV.jobs(Options.parse(List.of("latin_1_as_utf_8", "latin_1_with_encoding")));

    assertThat(jobs.get(0).table()).isEqualTo(jobs.get(1).table());
    assertThat(jobs.get(0).work().statements().get(0))
        .contains("using csv", "latin_1-300000-")
        .doesNotContain("encoding");
    assertThat(jobs.get(1).table().orElseThrow().options()).contains("encoding 'ISO-8859-1'");
  }

  @ParameterizedTest
  @EnumSource(JobSuite.class)
  void noTwoTablesShareAName(JobSuite suite) {
    List<Job> jobs = suite.jobs(Options.parse(List.of()));

    assertThat(jobs.stream().flatMap(job -> job.table().stream()).distinct())
        .extracting(Table::name)
        .doesNotHaveDuplicates();
  }

  @Test
  void keywordsAreThoseThatPythonDraws() {
    assertThat(Keywords.alternation(4, 1)).isEqualTo("oubdtmj|cavltal|pciaqaw|zsntyoi");
  }

  @Test
  void theTablesGiveMillisecondsAndMegabytes() {
    List<Job> jobs = whole("mask");
    Results results = new Results();
    results.add(Side.FLOOR, new Run.Answered(jobs.get(0).floor().name(), true, 1, 100, 0, "[0]"));
    results.add(Side.STOCK, new Run.Answered("mask", true, 30, 1200, 64 << 20, "[1]"));
    results.add(Side.BELLOWS, new Run.Answered("mask", true, 20, 300, 8 << 20, "[1]"));

    assertThat(new JobReport(jobs, results).render())
        .contains("| `clean` | 4.0x | 1.5x | 12.0x |\n\n")
        .endsWith(
            """
            | Job | Floor | Stock | Bellows | Stock, MB | Bellows, MB | Warm | First run |
            |---|--:|--:|--:|--:|--:|--:|--:|
            | `mask` | 100 | 1,200 | 300 | 64 | 8 | 4.0x | 1.5x |
            """);
  }

  @Test
  void theLongestOrMayFallBackFromWholeStageCode() {
    Job job = JobSuite.SHARING.jobs(Options.parse(List.of("or_1000"))).get(0);

    assertThat(job.work().settings()).containsEntry("spark.sql.codegen.fallback", "true");
  }

  @Test
  void noTwoSuitesShareAJobsName() {
    assertThat(JobSuite.named(List.of(), Options.parse(List.of())))
        .extracting(job -> job.work().name())
        .doesNotHaveDuplicates();
  }

  @Test
  void aPipelineIsHashedOutsideOfItsTimeAndItsFloorCopiesStocksRows() {
    Job job = JobSuite.PIPELINES.jobs(Options.parse(List.of("csv_export"))).get(0);

    String insert = "insert overwrite directory 'written' using parquet ";
    assertThat(job.work().statements())
        .containsExactly(insert + "select * from trips where distance > 0");
    assertThat(job.work().readBack()).containsExactly("select sum(hash(*)) from parquet.`written`");
    assertThat(job.floor().statements())
        .containsExactly(insert + "select * from parquet.`../stock/written`");
  }

  @Test
  void theTableOfPipelinesEndsWithTheirMeans() {
    List<Job> jobs = JobSuite.PIPELINES.jobs(Options.parse(List.of("json_lines", "corpus")));
    Results results = new Results();
    results.add(Side.FLOOR, new Run.Answered("json_lines", true, 1, 100, 0, "[]"));
    results.add(Side.STOCK, new Run.Answered("json_lines", true, 10, 400, 0, "[1]"));
    results.add(Side.BELLOWS, new Run.Answered("json_lines", true, 10, 200, 0, "[1]"));
    results.add(Side.FLOOR, new Run.Answered("corpus", true, 1, 100, 0, "[]"));
    results.add(Side.STOCK, new Run.Answered("corpus", true, 40, 1600, 0, "[2]"));
    results.add(Side.BELLOWS, new Run.Answered("corpus", true, 10, 200, 0, "[2]"));

    assertThat(new PipelineReport(jobs, results).render())
        .endsWith(
            """
            | Job | Floor | Stock | Bellows | Warm | First run | Floor's speed-up |
            |---|--:|--:|--:|--:|--:|--:|
            | `json_lines` | 100 | 400 | 200 | 2.0x | 1.0x | 4.0x |
            | `corpus` | 100 | 1,600 | 200 | 8.0x | 4.0x | 16.0x |
            | Geometric mean | 100 | 800 | 200 | 4.0x | 2.0x | 8.0x |
            """);
  }

  @Test
  void theUsualJsonAndCsvJobsHaveAQueryForDuckDbOnTheSameFiles() {
    List<Job> jobs = JobSuite.JSON.jobs(Options.parse(List.of("paths", "json")));
    List<Job> csvJobs = JobSuite.CSV.jobs(Options.parse(List.of("csv")));

    assertThat(Stream.concat(jobs.stream(), csvJobs.stream()))
        .hasSize(14)
        .allSatisfy(
            job -> {
              Path folder = TableStore.ofCheckout().folder(job.table().orElseThrow());
              assertThat(job.duckDb().orElseThrow().statements().get(0))
                  .startsWith("select sum(hash(*columns(*))) from (select ")
                  .contains(folder.resolve("part-*").toString())
                  .doesNotContain("${", "-- ");
              assertThat(String.join(" ", job.work().statements())).doesNotContain("read_");
            });
  }

  @Test
  void onlyTheSidesThatWereAskedForRunAndTheFloorIsLast() {
    assertThat(sidesOf("one_path")).containsExactly(Side.STOCK, Side.BELLOWS, Side.FLOOR);
    assertThat(sidesOf("path_all_dirty", "--duckdb")).doesNotContain(Side.DUCKDB);
    assertThat(sidesOf("one_path", "--comet", "pom.xml")).contains(Side.COMET, Side.COMET_NATIVE);
    assertThat(sidesOf("one_path", "--duckdb", "--comet-native", "pom.xml"))
        .containsExactly(Side.STOCK, Side.BELLOWS, Side.COMET_NATIVE, Side.DUCKDB, Side.FLOOR);
  }

  private static List<Side> sidesOf(String... arguments) {
    Options options = Options.parse(List.of(arguments));
    return Lineup.of(JobSuite.JSON.jobs(options).get(0), options).sides();
  }

  private static List<Job> whole(String... arguments) {
    return JobSuite.WHOLE.jobs(Options.parse(List.of(arguments)));
  }
}

package dev.bellows.cli.internal.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.reverseOrder;

import dev.bellows.jfr.internal.files.BadRecordingException;
import dev.bellows.jfr.internal.report.ExpressionSummary;
import dev.bellows.jfr.internal.report.Report;
import dev.bellows.kernels.internal.spec.SqlFunction;
import dev.bellows.kernels.internal.spec.SqlFunctions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Starts {@link SelfTest} in a new JVM with the flags that the user is told to use, and reads its
 * output and its recording.
 */
final class Examination {
  private static final int LIMIT_MINUTES = 5;
  private static final String RECORDING = "self-test.jfr";

  /** The class is named in a string, because loading it needs Spark, which this JVM lacks. */
  private static final String SELF_TEST = Examination.class.getPackageName() + ".SelfTest";

  private final Flags flags;
  private final Path folder;
  private final Path log;

  private Examination(Flags flags, Path folder) {
    this.flags = flags;
    this.folder = folder;
    log = folder.resolve("self-test.log");
  }

  static Diagnosis run(Flags flags) throws IOException, InterruptedException {
    Examination examination = new Examination(flags, Files.createTempDirectory("bellows-doctor"));
    Diagnosis diagnosis = examination.diagnose();
    if (diagnosis.passed()) {
      examination.removeFolder();
    }
    return diagnosis;
  }

  private Diagnosis diagnose() throws IOException, InterruptedException {
    Process process = start();
    try {
      if (!process.waitFor(LIMIT_MINUTES, TimeUnit.MINUTES)) {
        return failed("It did not end within " + LIMIT_MINUTES + " minutes.");
      }
    } finally {
      process.destroyForcibly();
    }
    List<String> output = new String(Files.readAllBytes(log), UTF_8).lines().toList();
    if (process.exitValue() != 0) {
      String stage =
          output.contains(SelfTest.STARTED)
              ? "A query failed: "
              : "This Spark does not run on this JDK as it is set up: ";
      return failed(stage + rootCause(output));
    }
    try {
      Report report = Report.read(List.of(folder.resolve(RECORDING)));
      Stream<String> functions = SqlFunctions.all().stream().map(SqlFunction::name);
      return new Diagnosis(functions.map(name -> check(name, output, report)).toList(), null, log);
    } catch (BadRecordingException e) {
      return failed("The agent made no recording, so it did not start.");
    }
  }

  private Process start() throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-Xmx1g", "-Djava.io.tmpdir=" + folder));
    arguments.addAll(flags.spark().launcherFlags());
    arguments.addAll(flags.forJvm());
    arguments.add("-Dbellows.record=" + RECORDING);
    arguments.addAll(List.of("-Dbellows.adaptive=false", "-Dbellows.sample=0"));
    arguments.addAll(List.of("-cp", classPath(), SELF_TEST));
    // A class path of hundreds of jars can exceed the system's limit on a command.
    Files.write(folder.resolve("arguments"), arguments.stream().map(Examination::quoted).toList());
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(java, "@arguments")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    return builder.start();
  }

  private String classPath() {
    return flags.spark().classPath().stream()
        .map(Path::toString)
        .collect(Collectors.joining(File.pathSeparator));
  }

  private static String quoted(String argument) {
    return '"' + argument.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  private static Diagnosis.Check check(String function, List<String> output, Report report) {
    long kernelRows =
        report.expressions().stream()
            .filter(expression -> expression.function().equals(function))
            .map(ExpressionSummary::counts)
            .mapToLong(counts -> counts.kernelRows())
            .sum();
    boolean same = output.contains(SelfTest.SAME + function);
    return new Diagnosis.Check(function, same, kernelRows);
  }

  private static String rootCause(List<String> output) {
    return output.stream()
        .filter(line -> line.matches("(Caused by: |Exception in thread |Error).*"))
        .reduce((earlier, later) -> later)
        .map(line -> line.replaceFirst("^(Caused by: |Exception in thread \"main\" )", ""))
        .orElse("the JVM ended without naming a cause");
  }

  private Diagnosis failed(String failure) {
    return new Diagnosis(List.of(), failure, log);
  }

  private void removeFolder() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}

package dev.bellows.launcher.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A Spark release, laid out like a distribution. Maven fetches its jars on first use. */
public record SparkHome(String version) {
  private static final Duration FETCH_LIMIT = Duration.ofMinutes(30);

  public int major() {
    return Integer.parseInt(version.substring(0, version.indexOf('.')));
  }

  public String scala() {
    return major() == 3 ? "2.12" : "2.13";
  }

  /** The folder that holds {@code jars}. */
  public Path folder() {
    Path home =
        Project.root().resolve("target/spark-" + version + (needsNewerHadoop() ? "-hadoop" : ""));
    synchronized (SparkHome.class) {
      if (!Files.exists(home.resolve("RELEASE"))) {
        fetch(home);
      }
    }
    return home;
  }

  @Override
  public String toString() {
    return "Spark " + version;
  }

  /** From JDK 24 on, the Hadoop client that Spark 4.1 ships cannot open a file system. */
  private boolean needsNewerHadoop() {
    return version.startsWith("4.1.") && Project.javaRelease() >= 24;
  }

  private void fetch(Path home) {
    List<String> command = new ArrayList<>(List.of(maven(), "-B", "-q"));
    command.addAll(List.of("-f", Project.root().resolve("launcher/spark/pom.xml").toString()));
    command.addAll(List.of("-Dspark=" + version, "-Dscala=" + scala()));
    command.add("-DoutputDirectory=" + home.resolve("jars"));
    if (needsNewerHadoop()) {
      command.add("-Pnewer-hadoop");
    }
    String repository = System.getProperty("maven.repo.local");
    if (repository != null) {
      command.add("-Dmaven.repo.local=" + repository);
    }
    Child.start(command, Map.of(), Project.newRunFolder("fetch")).await(FETCH_LIMIT).succeeded();
    try {
      Files.writeString(home.resolve("RELEASE"), this + "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String maven() {
    String home = System.getProperty("maven.home");
    return home == null ? "mvn" : Path.of(home, "bin", "mvn").toString();
  }
}

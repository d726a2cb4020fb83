package dev.bellows.benchmarks.internal.tables;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Comparator.reverseOrder;

import dev.bellows.launcher.internal.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Keeps tables for the next run.
 *
 * <p>A table's folder is named for its definition, so a changed definition gets a new one. Tables
 * are written to a draft folder and renamed when they are whole, so a table whose folder exists is
 * complete, even after a killed run or beside a concurrent one.
 */
public record TableStore(Path root) {
  public static TableStore ofCheckout() {
    return new TableStore(Project.root().resolve("target/tables"));
  }

  public Path folder(Table table) {
    UUID digest = UUID.nameUUIDFromBytes(table.write(Path.of("")).getBytes(UTF_8));
    return root.resolve(
        table.name() + "-" + table.rows() + "-" + digest.toString().substring(0, 8));
  }

  /**
   * Writes the tables that are missing, and returns the statements that make views of all.
   *
   * @param spark runs statements, and throws unless all succeed
   */
  public List<String> open(Collection<Table> tables, Consumer<List<String>> spark) {
    List<Table> missing = tables.stream().filter(table -> !Files.exists(folder(table))).toList();
    if (!missing.isEmpty()) {
      try {
        write(missing, spark);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return tables.stream().map(table -> table.view(folder(table))).toList();
  }

  private void write(List<Table> tables, Consumer<List<String>> spark) throws IOException {
    Path drafts = Files.createTempDirectory(Files.createDirectories(root), "draft-");
    try {
      spark.accept(
          tables.stream().map(table -> table.write(drafts.resolve(table.name()))).toList());
      for (Table table : tables) {
        publish(drafts.resolve(table.name()), folder(table));
      }
    } finally {
      delete(drafts);
    }
  }

  private static void publish(Path draft, Path folder) throws IOException {
    try {
      Files.move(draft, folder, ATOMIC_MOVE);
    } catch (IOException e) {
      boolean anotherRunWroteIt = Files.exists(folder);
      if (!anotherRunWroteIt) {
        throw e;
      }
    }
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}

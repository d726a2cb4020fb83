package dev.bellows.benchmarks.internal.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableStoreTest {
  private static final Table TABLE = Table.parquet("t", 10, "id");

  private final List<String> written = new ArrayList<>();
  private TableStore store;

  @BeforeEach
  void makeStore(@TempDir Path root) {
    store = new TableStore(root);
  }

  @Test
  void aTableIsWrittenOnceForEachDefinition() {
    for (Table table : List.of(TABLE, TABLE, TABLE.withRows(20), Table.parquet("t", 10, "-id"))) {
      assertThat(store.open(List.of(table), this::write))
          .singleElement()
          .asString()
          .contains(store.folder(table).toString());
      assertThat(store.folder(table).resolve("part")).exists();
    }
    assertThat(written).hasSize(3);
  }

  @Test
  void aHalfWrittenTableIsNotKept() {
    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                store.open(
                    List.of(TABLE),
                    statements -> {
                      write(statements);
                      assertThat(store.folder(TABLE)).doesNotExist();
                      throw new IllegalStateException("the disk is full");
                    }));
    assertThat(store.root()).isEmptyDirectory();
  }

  @Test
  void twoRunsMayWriteATableAtOnce() {
    store.open(
        List.of(TABLE),
        statements -> {
          store.open(List.of(TABLE), this::write);
          write(statements);
        });
    assertThat(store.root().toFile().list()).hasSize(1);
  }

  /** Stands in for Spark: the first literal of a statement is its folder. */
  private void write(List<String> statements) {
    written.addAll(statements);
    try {
      for (String statement : statements) {
        Path folder = Files.createDirectory(Path.of(statement.split("'", -1)[1]));
        Files.createFile(folder.resolve("part"));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

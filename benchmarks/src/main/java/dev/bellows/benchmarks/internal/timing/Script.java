package dev.bellows.benchmarks.internal.timing;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * What one {@link TimingJob} is to do. It travels in a file, because some jobs' SQL is longer than
 * an argument may be.
 *
 * @param setUp statements that run first, untimed
 */
record Script(List<String> setUp, List<Work> works, Repeats repeats) implements Serializable {
  void write(Path file) {
    try (var out = new ObjectOutputStream(Files.newOutputStream(file))) {
      out.writeObject(this);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Script read(Path file) throws IOException, ClassNotFoundException {
    try (var in = new ObjectInputStream(Files.newInputStream(file))) {
      return (Script) in.readObject();
    }
  }
}

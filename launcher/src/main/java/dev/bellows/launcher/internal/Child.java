package dev.bellows.launcher.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** A running process whose output goes to the files stdout and stderr of its working folder. */
public record Child(Process process, Path folder) {
  private static final Duration LIMIT = Duration.ofMinutes(10);
  private static final Duration POLL = Duration.ofMillis(500);

  public static Child start(List<String> command, Map<String, String> environment, Path folder) {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(folder.resolve("stdout").toFile())
            .redirectError(folder.resolve("stderr").toFile());
    builder.environment().putAll(environment);
    try {
      Files.write(folder.resolve("command"), command);
      return new Child(builder.start(), folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits for the end, whatever the exit code. */
  public Outcome await() {
    return await(LIMIT);
  }

  /** Waits for the end, and kills the process and its own children once the limit has passed. */
  public Outcome await(Duration limit) {
    return await(limit, limit, () -> {});
  }

  /** Does as {@link #await(Duration)}, and hands over each line of stdout soon after its end. */
  public Outcome follow(Duration limit, Consumer<String> reader) {
    AtomicInteger handedOver = new AtomicInteger();
    Runnable handOver =
        () -> {
          String text = read("stdout");
          int end = text.lastIndexOf('\n') + 1;
          text.substring(handedOver.getAndSet(end), end).lines().forEach(reader);
        };
    Outcome outcome = await(limit, POLL, handOver);
    handOver.run();
    return outcome;
  }

  private Outcome await(Duration limit, Duration interval, Runnable meanwhile) {
    long start = System.nanoTime();
    try {
      while (!process.waitFor(interval.toMillis(), TimeUnit.MILLISECONDS)) {
        if (System.nanoTime() - start >= limit.toNanos()) {
          throw new IllegalStateException("No end after " + limit + "; see " + folder);
        }
        meanwhile.run();
      }
      return new Outcome(process.exitValue(), read("stdout"), read("stderr"), folder);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    } finally {
      if (process.isAlive()) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
      }
    }
  }

  /** What the process has written so far to {@code stdout} or {@code stderr}. */
  public String read(String stream) {
    try {
      return new String(Files.readAllBytes(folder.resolve(stream)), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

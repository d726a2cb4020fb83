package dev.bellows.agent.internal.recording;

import java.io.Closeable;
import java.io.IOException;

/** Where the agent's own recording goes. It is a valid recording whenever its JVM is killed. */
interface RecordFile extends Closeable {
  String EXTENSION = ".jfr";

  /** Whether the file has reached its size, so that sums are to replace it. */
  boolean isFull();

  void append(byte[] chunk) throws IOException;

  void replace(byte[] chunk) throws IOException;

  /** Whether what failed to be written is kept, and written along with the next chunk. */
  boolean recovers();

  /** Whether writing has to wait until the job's jars are on this JVM's class path. */
  boolean needsTheJobsJars();

  /** Tells this JVM's file from those of others on its host. */
  static String processAndTime() {
    return ProcessHandle.current().pid() + "-" + System.currentTimeMillis();
  }
}

package dev.bellows.agent.internal.reader;

/**
 * Says whether a thread runs Spark's code on a sampled record. Its times then stay with Spark too,
 * since the record's kernel is not to be checked against the very kernels that it uses.
 */
public final class RecordSample {
  private static final ThreadLocal<RecordSample> OF_THREADS =
      ThreadLocal.withInitial(RecordSample::new);

  public boolean isOn;

  private RecordSample() {}

  public static RecordSample ofThisThread() {
    return OF_THREADS.get();
  }
}

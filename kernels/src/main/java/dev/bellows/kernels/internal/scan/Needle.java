package dev.bellows.kernels.internal.scan;

/** What a {@link Scanner} looks for, on words or on the Vector API. */
public sealed interface Needle permits BytePair, Teddy, Keywords, StringStop, AnyByte {
  /** The name that verdicts show. */
  String name();

  Scanner onWords();
}

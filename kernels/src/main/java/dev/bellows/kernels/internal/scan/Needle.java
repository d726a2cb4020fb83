package dev.bellows.kernels.internal.scan;

/** What a {@link Scanner} looks for, on words or on the Vector API. */
public sealed interface Needle
    permits BytePair, Teddy, Keywords, StringStop, AnyByte, AsciiCopy, LineEnd {
  /** The name that verdicts show. */
  String name();

  Scanner onWords();

  /** Whether it has a scanner on the Vector API that can be quicker. */
  default boolean suitsVectors() {
    return true;
  }
}

package dev.bellows.kernels.internal.timestamp.format;

import dev.bellows.analyzer.internal.datetime.Element.Offset;
import dev.bellows.analyzer.internal.datetime.Field;
import dev.bellows.kernels.internal.timestamp.Digits;

/** An offset from UTC in digits, such as {@code +05:30}, or {@code Z}. */
final class OffsetStep extends Step {
  private final Offset offset;

  /** The length of the minutes or the seconds, with a colon if the format has one. */
  private final int partLength;

  OffsetStep(Offset offset) {
    this.offset = offset;
    partLength = offset.colons() ? 3 : 2;
  }

  @Override
  int read(byte[] bytes, int from, int to, Fields fields) {
    if (to - from < "+00".length() || !Digits.isSign(bytes[from])) {
      boolean zulu = offset.zulu() && from < to && (bytes[from] == 'Z' || bytes[from] == 'z');
      return zulu ? fields.set(Field.OFFSET, 0, from + 1, from + 1) : ABSENT;
    }
    int end = readDigits(bytes, from, to, fields);
    if (end < 0 || !isPlain(bytes, from, end, to)) {
      fields.markDependenceOnDigits();
    }
    return end;
  }

  /** Whether any hours and minutes in their ranges would have ended at the same place. */
  private boolean isPlain(byte[] bytes, int from, int end, int to) {
    boolean mayEndAtZero = !offset.zulu() && offset.minParts() == 1;
    return !mayEndAtZero
        && end - from <= "+00".length() + partLength
        && (end == to || !(Digits.isDigit(bytes[end]) || bytes[end] == ':'));
  }

  private int readDigits(byte[] bytes, int from, int to, Fields fields) {
    int hours = Digits.two(bytes, from + 1);
    int end = from + 3;
    int minutes = part(bytes, end, to);
    if (hours < 0 || (minutes < 0 && offset.minParts() > 1)) {
      return ABSENT;
    }
    if (hours > 23) {
      return UNSURE; // Java may throw, which even ends an optional section.
    }
    int total = hours * 3600;
    if (minutes >= 0 && !endsAtZero(bytes[from], hours, 1)) {
      total += minutes * 60;
      end += partLength;
      int seconds = offset.maxParts() == 3 ? part(bytes, end, to) : -1;
      if (seconds >= 0 && !endsAtZero(bytes[from], total, 2)) {
        total += seconds;
        end += partLength;
      }
    }
    return fields.set(Field.OFFSET, (long) Digits.signum(bytes[from]) * total, from + 1, end);
  }

  /**
   * Without Z, Java stops after the shortest form of plus zero: {@code x} leaves the 30 of +0030.
   */
  private boolean endsAtZero(byte sign, int soFar, int parts) {
    return !offset.zulu() && parts == offset.minParts() && soFar == 0 && sign == '+';
  }

  /** Minutes or seconds, or -1. */
  private int part(byte[] bytes, int at, int to) {
    if (to - at < partLength || (offset.colons() && bytes[at] != ':')) {
      return -1;
    }
    int value = Digits.two(bytes, at + partLength - 2);
    return value > 59 ? -1 : value;
  }
}

package dev.bellows.kernels.internal.timestamp.print;

/** A number in a {@link Moment}, on which the text of a {@link Piece} depends. */
enum Slot {
  /** Always 0, for text that never changes. */
  CONSTANT,
  /** The year less {@link YearText#FIRST_LISTED}. It alone can lie outside of a piece's table. */
  YEAR,
  MONTH,
  DAY,
  HOUR,
  MINUTE,
  SECOND,
  ERA,
  DAY_OF_YEAR,
  DAY_OF_WEEK,
  /** The first two digits of the fraction. */
  FRACTION_HIGH,
  FRACTION_MIDDLE,
  FRACTION_LOW,
  /** An index of {@link ZoneStates}. */
  ZONE_STATE;

  // Ordinals index an array that is sized by the same enum.
  @SuppressWarnings("EnumOrdinal")
  int index() {
    return ordinal();
  }
}

package dev.bellows.kernels.internal.timestamp.print;

import org.jspecify.annotations.Nullable;

/** Prints the wall-clock time in a zone at the instant that a value stands for. */
final class InstantPrinter extends TimePrinter {
  private final Timeline timeline;
  private final Template template;
  private final @Nullable ZoneStates zoneStates;
  private final boolean appendsFraction;
  private final Moment moment;

  /** With {@code appendsFraction}, the template's text is followed by a {@link ShortFraction}. */
  InstantPrinter(Timeline timeline, Template template, boolean appendsFraction) {
    super(template.maxLength() + ShortFraction.MAX_LENGTH);
    this.timeline = timeline;
    this.template = template;
    this.appendsFraction = appendsFraction;
    zoneStates = template.zoneStates();
    moment = new Moment(template.slots());
  }

  @Override
  public int print(long value) {
    long second = timeline.epochSecond(value);
    if (second == Timeline.NONE) {
      return DECLINED;
    }
    int offset = timeline.offsetAt(second);
    if (zoneStates != null) {
      int state = zoneStates.indexAt(second, offset);
      if (state < 0) {
        return DECLINED;
      }
      moment.setZoneState(state);
    }
    int micros = timeline.microOfSecond(value);
    moment.set(second + offset, micros);
    int length = template.write(moment, output());
    return appendsFraction ? ShortFraction.write(micros, output(), length) : length;
  }
}

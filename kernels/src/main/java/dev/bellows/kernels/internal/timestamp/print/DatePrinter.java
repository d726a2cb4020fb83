package dev.bellows.kernels.internal.timestamp.print;

/** The cast of a DATE, which needs no zone and takes any {@code int}. */
final class DatePrinter extends TimePrinter {
  private final Template template;
  private final Moment moment;

  DatePrinter(Template template) {
    super(template.maxLength());
    this.template = template;
    moment = new Moment(template.slots());
  }

  @Override
  public int print(long epochDay) {
    if (epochDay != (int) epochDay) {
      return DECLINED;
    }
    moment.setDate(epochDay);
    return template.write(moment, output());
  }
}

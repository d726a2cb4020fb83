package dev.bellows.kernels.internal.timestamp.format;

import dev.bellows.kernels.internal.timestamp.zone.ZoneTable;

/** A section that leaves no trace unless all of it is there. */
final class OptionalStep extends Step {
  private final Step[] steps;

  OptionalStep(Step[] steps) {
    this.steps = steps;
  }

  @Override
  int read(byte[] bytes, int from, int to, Fields fields) {
    int present = fields.present();
    ZoneTable zone = fields.zone();
    int end = readAll(steps, bytes, from, to, fields);
    if (end != ABSENT) {
      return end;
    }
    fields.restore(present, zone);
    return from;
  }
}

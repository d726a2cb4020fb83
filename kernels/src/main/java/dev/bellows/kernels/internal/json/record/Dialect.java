package dev.bellows.kernels.internal.json.record;

/**
 * What a reader makes of plain JSON depends on who calls it, and on a few options.
 *
 * @param arraysAreRows whether a record that is an array gives a row for each element
 * @param keepsSpelling whether another value that is read as a STRING stays as it is written
 * @param decodesAhead whether invalid UTF-8 fails a record even beyond the place where reading
 *     stops
 * @param readsQuotedDecimals whether a number in a string is a DECIMAL as it would be without
 *     quotes
 */
public record Dialect(
    boolean arraysAreRows,
    boolean keepsSpelling,
    boolean decodesAhead,
    boolean readsQuotedDecimals) {}

/** The report command, and its text, JSON and HTML forms. */
@NullMarked
package dev.bellows.cli.internal.report;

import org.jspecify.annotations.NullMarked;

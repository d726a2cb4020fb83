/** Puts users' text, figures and tables into lines for terminals and logs. */
@NullMarked
package dev.bellows.text.internal;

import org.jspecify.annotations.NullMarked;

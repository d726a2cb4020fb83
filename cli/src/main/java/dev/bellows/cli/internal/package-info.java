/** The command line of the jar. */
@NullMarked
package dev.bellows.cli.internal;

import org.jspecify.annotations.NullMarked;

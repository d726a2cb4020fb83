/** The doctor command: a self-test on the user's Spark, and the flags to use there. */
@NullMarked
package dev.bellows.cli.internal.doctor;

import org.jspecify.annotations.NullMarked;

/** What the JMH benchmarks of the JSON and CSV scanners share. */
@NullMarked
package dev.bellows.benchmarks.internal.parsers;

import org.jspecify.annotations.NullMarked;

/** Tells the whole cluster of a wrong kernel, and fails the queries that may hold its rows. */
@NullMarked
package dev.bellows.agent.internal.alarm;

import org.jspecify.annotations.NullMarked;

/** The oracle for the paths of {@code get_json_object}. */
@NullMarked
package dev.bellows.analyzer.internal.json;

import org.jspecify.annotations.NullMarked;

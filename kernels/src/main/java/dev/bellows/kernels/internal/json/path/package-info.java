/**
 * The kernels of {@code get_json_object}, {@code json_tuple}, {@code json_array_length} and {@code
 * json_object_keys}.
 *
 * <p>They answer a row whose invalid UTF-8 is only in values that they skip. A path gives NULL at
 * once for text that starts as neither an object nor an array, and declines a scalar under the path
 * {@code $}, which is rare.
 */
@NullMarked
package dev.bellows.kernels.internal.json.path;

import org.jspecify.annotations.NullMarked;

/**
 * The kernels of {@code get_json_object}, {@code json_tuple}, {@code json_array_length} and {@code
 * json_object_keys}.
 */
@NullMarked
package dev.bellows.kernels.internal.json.path;

import org.jspecify.annotations.NullMarked;

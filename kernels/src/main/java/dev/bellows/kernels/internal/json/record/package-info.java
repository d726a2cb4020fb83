/**
 * The kernels that read JSON by a schema: {@code from_json}, JSON files, and inferring that schema.
 */
@NullMarked
package dev.bellows.kernels.internal.json.record;

import org.jspecify.annotations.NullMarked;

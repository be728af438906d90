/** Spin systems compiled for the samplers: periodic meshes and finite networks. */
@NullMarked
package dev.oriel.internal.system;

import org.jspecify.annotations.NullMarked;

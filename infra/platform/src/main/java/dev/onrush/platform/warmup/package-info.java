/** Lets a service rehearse its hot routes on the real servers before it reports ready, and leave no trace. */
@NullMarked
package dev.onrush.platform.warmup;

import org.jspecify.annotations.NullMarked;

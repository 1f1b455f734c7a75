/** Identity, roles, errors and paging, for controllers and hot routes alike. */
@NullMarked
package dev.onrush.platform.web;

import org.jspecify.annotations.NullMarked;

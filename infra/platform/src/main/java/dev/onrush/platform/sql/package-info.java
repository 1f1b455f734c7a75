/** What every query has to know about MySQL and MariaDB. */
@NullMarked
package dev.onrush.platform.sql;

import org.jspecify.annotations.NullMarked;

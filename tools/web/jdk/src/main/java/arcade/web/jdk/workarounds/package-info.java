/** Corrections for TeaVM's own bugs. CorrectionsTest fails when one of those has gone. */
package arcade.web.jdk.workarounds;

package arcade.runner.hooks;

import arcade.runner.FrameClock;
import arcade.runner.Replaces;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.TimeZone;
import processing.core.PApplet;

/** Replaces each way of reading the time. The weaver gives {@link #clock} to java.time's now(). */
public final class ClockHooks {
  private static final long SECONDS_PER_DAY = 86_400;

  private ClockHooks() {}

  @Replaces(System.class)
  public static long nanoTime() {
    return CurrentGame.context.clock.nanos();
  }

  @Replaces(System.class)
  public static long currentTimeMillis() {
    return CurrentGame.context.clock.epochMillis();
  }

  @Replaces(PApplet.class)
  public static int second() {
    return (int) (localSeconds() % 60);
  }

  @Replaces(PApplet.class)
  public static int minute() {
    return (int) (localSeconds() / 60 % 60);
  }

  @Replaces(PApplet.class)
  public static int hour() {
    return (int) (localSeconds() % SECONDS_PER_DAY / 3600);
  }

  @Replaces(PApplet.class)
  public static int day() {
    return today().getDayOfMonth();
  }

  @Replaces(PApplet.class)
  public static int month() {
    return today().getMonthValue();
  }

  @Replaces(PApplet.class)
  public static int year() {
    return today().getYear();
  }

  @Replaces(Date.class)
  public static Date newDate() {
    return new Date(currentTimeMillis());
  }

  @Replaces(GregorianCalendar.class)
  public static GregorianCalendar newCalendar() {
    GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone(zone()));
    calendar.setTimeInMillis(currentTimeMillis());
    return calendar;
  }

  @Replaces({Calendar.class, GregorianCalendar.class})
  public static Calendar getInstance() {
    return newCalendar();
  }

  /** A clock that stands at this moment. */
  public static Clock clock() {
    return Clock.fixed(Instant.ofEpochMilli(currentTimeMillis()), zone());
  }

  /** Lets time pass for the game at once. The host decides if it passes for the player too. */
  public static void advance(long millis) {
    CurrentGame.context.throwIfStopped();
    CurrentGame.context.clock.advance(Math.max(0, millis) * FrameClock.NANOS_PER_MILLI);
    LoopHooks.waited = true;
  }

  private static long localSeconds() {
    return currentTimeMillis() / 1000 + CurrentGame.context.clock.setting.zoneSeconds();
  }

  private static LocalDate today() {
    return LocalDate.ofEpochDay(localSeconds() / SECONDS_PER_DAY);
  }

  private static ZoneOffset zone() {
    return ZoneOffset.ofTotalSeconds(CurrentGame.context.clock.setting.zoneSeconds());
  }
}

// Dates in weeks, which begin on Monday, and in months, written `2026-12`.
import { addDays } from "./calendar";

/** 0 is Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

export function mondayOf(date: string): string {
  return addDays(date, -weekdayOf(date));
}

export function sundayOf(date: string): string {
  return addDays(mondayOf(date), 6);
}

export function datesOfWeek(date: string): string[] {
  return Array.from({ length: 7 }, (_, weekday) => addDays(date, weekday - weekdayOf(date)));
}

export function datesOfMonth(month: string): string[] {
  const dates = Array.from({ length: 31 }, (_, place) => addDays(`${month}-01`, place));
  return dates.filter((date) => date.startsWith(month));
}

export function addMonths(month: string, count: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + count);
  return first.toISOString().slice(0, 7);
}

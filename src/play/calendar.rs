//! Days, counted from the first daily puzzle. Callers bring the date; nothing here reads a clock.

/// A day's number. Day 1 is Monday 5 January 2026; earlier days are 0 or less.
pub type Day = i32;

/// The number of a date in the Gregorian calendar, or `None` if there is no such date.
pub fn day_number(year: u16, month: u8, day: u8) -> Option<Day> {
    Some(days_since_year_zero(year, month, day)? - days_since_year_zero(2026, 1, 4)?)
}

/// The year, month and day of the month of a day's number, in the years 1 to 9999.
pub fn date(day: Day) -> Option<(u16, u8, u8)> {
    let has_begun = |year, month| day_number(year, month, 1).is_some_and(|first| first <= day);
    let estimate = u16::try_from((2027 + day / 365).min(10_000)).ok()?;
    let year = (1..=estimate).rfind(|&year| has_begun(year, 1)).filter(|&year| year < 10_000)?;
    let month = (1..=12).rfind(|&month| has_begun(year, month))?;
    Some((year, month, (day - day_number(year, month, 1)? + 1) as u8))
}

/// The day's place in its week, from 0 for Monday.
pub fn weekday(day: Day) -> usize {
    (day.rem_euclid(7) as usize + 6) % 7
}

fn days_since_year_zero(year: u16, month: u8, day: u8) -> Option<i32> {
    let year = i32::from(year);
    let leap_days_before = |year: i32| (year + 3) / 4 - (year + 99) / 100 + (year + 399) / 400;
    let february = 28 + leap_days_before(year + 1) - leap_days_before(year);
    let months = [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let index = usize::from(month).checked_sub(1)?;
    let in_year = months.iter().take(index).sum::<i32>() + i32::from(day);
    (1..=*months.get(index)?)
        .contains(&day.into())
        .then(|| 365 * year + leap_days_before(year) + in_year)
}

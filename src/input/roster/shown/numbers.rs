//! A workbook's numbers and dates as its sheets display them.

use calamine::{Data, ExcelDateTime, ExcelDateTimeType};
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// These built-in dates look different in each country, so they are written as 2031-03-01.
const LOCAL_DATES: [u32; 2] = [14, 22];

/// `None` is General, and any format that ssfmt does not know.
pub struct Format(Option<NumberFormat>);

impl Format {
    pub const GENERAL: Self = Self(None);

    /// A built-in format has only an `id`.
    pub fn new(id: Option<u32>, code: &str) -> Self {
        let built_in = id.and_then(ssfmt::format_code_from_id);
        let code = built_in.filter(|_| code.is_empty()).unwrap_or(code);
        // ssfmt's own General would make 2.02712E+11 of an ID.
        let is_general = ["", "@", "general"].contains(&code.to_lowercase().as_str());
        let is_local = id.is_some_and(|id| LOCAL_DATES.contains(&id)) || code.starts_with("[$-F");
        Self(NumberFormat::parse(code).ok().filter(|_| !is_general && !is_local))
    }

    pub fn show(&self, value: Data) -> String {
        match value {
            Data::String(text) => text,
            Data::Int(number) => self.show(Data::Float(number as f64)),
            Data::Float(number) => {
                self.apply(number, DateSystem::Date1900).unwrap_or_else(|| general(number))
            }
            Data::DateTime(time) => {
                // Only the two systems' dates differ, so the day itself tells which one counts.
                let as_1904 = ExcelDateTime::new(time.as_f64(), ExcelDateTimeType::DateTime, true);
                let is_1904 = as_1904.to_ymd_hms_milli() == time.to_ymd_hms_milli();
                let system = if is_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
                self.apply(time.as_f64(), system).unwrap_or_else(|| date(&time))
            }
            other => other.to_string(),
        }
    }

    /// ssfmt gives nothing for a format such as `[DBNum1]`.
    fn apply(&self, number: f64, date_system: DateSystem) -> Option<String> {
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        self.0.as_ref()?.try_format(number, &options).ok().filter(|text| !text.trim().is_empty())
    }
}

/// A spreadsheet keeps 15 digits, so 3.0000000000000004 is 3.
fn general(number: f64) -> String {
    if number == f64::from(number as i32) {
        return (number as i32).to_string();
    }
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

fn date(time: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
    match (hour, minute) {
        // No roster has such a date. Hancom Cell's styles make calamine take numbers for dates.
        (0, 0) if year <= 1900 => general(time.as_f64()),
        (0, 0) => format!("{year}-{month:02}-{day:02}"),
        _ if time.as_f64() < 1.0 => format!("{hour:02}:{minute:02}"),
        _ => format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_counted_from_the_year_that_its_workbook_starts_in() {
        let shown = |is_1904: bool| {
            let day = ExcelDateTime::new(45_000.0, ExcelDateTimeType::DateTime, is_1904);
            Format::new(None, "yyyy.mm.dd").show(Data::DateTime(day))
        };
        assert_eq!([shown(false), shown(true)], ["2023.03.15", "2027.03.16"]);
    }
}

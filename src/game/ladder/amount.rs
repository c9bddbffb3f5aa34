//! Prizes that are sums of money.

use super::prizes::Prize;

const UNITS: [&str; 10] = ["원", "천원", "만원", "달러", "엔", "円", "元", "won", "krw", "usd"];

/// A number with the currency that is written around it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Amount {
    pub hundredths: u128,
    /// What stands before the number, and what after it.
    pub currency: (String, String),
}

impl Amount {
    pub fn is_sign(character: char) -> bool {
        matches!(character, '$' | '£' | '¥' | '\u{20A0}'..='\u{20C0}' | '￦' | '￥' | '＄')
    }

    fn read(text: &str) -> Option<Self> {
        let number = text.trim_start_matches(Self::is_sign);
        let after =
            number.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, ',' | '.'));
        let before = &text[..text.len() - number.len()];
        let number = &number[..number.len() - after.len()];
        let (whole, cents) = number.split_once('.').unwrap_or((number, "00"));
        let whole = u128::from(whole.replace(',', "").parse::<u64>().ok()?);
        let cents: u8 = cents.parse().ok().filter(|_| cents.len() == 2)?;
        let is_money = match after.trim() {
            // Small bare numbers are places or seats.
            "" => !before.is_empty() || whole >= 1000,
            unit => {
                UNITS.contains(&unit.to_lowercase().as_str()) || unit.chars().all(Self::is_sign)
            }
        };
        let currency = (before.to_owned(), after.to_owned());
        is_money.then_some(Self { hundredths: whole * 100 + u128::from(cents), currency })
    }

    /// The sum, if everything that can be won is an amount in one currency.
    pub fn sum(prizes: &[Prize]) -> Option<Self> {
        let mut amounts = prizes.iter().filter_map(|prize| match prize {
            Prize::Typed(text) => Some(Self::read(text)),
            // The rest may pay too, as in `30,000원,10,000원*`.
            Prize::TypedBlank(text) => Self::read(text).map(Some),
            _ => Some(None),
        });
        let first = amounts.next()??;
        amounts.try_fold(first, |sum, amount| {
            let amount = amount.filter(|amount| amount.currency == sum.currency)?;
            Some(Self { hundredths: sum.hundredths + amount.hundredths, ..sum })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sum(list: &str) -> Option<u128> {
        let prizes: Vec<Prize> = list.split(';').map(|text| Prize::typed(text).unwrap()).collect();
        Amount::sum(&prizes).map(|amount| amount.hundredths)
    }

    #[test]
    fn amounts_of_one_currency_add_up() {
        assert_eq!(sum("30,000원;12,500원;꽝"), Some(4_250_000));
        assert_eq!(sum("$1,000;$2.50"), Some(100_250));
        assert_eq!(sum("꽝;5000;꽝;1000"), Some(600_000));
    }

    #[test]
    fn anything_else_has_no_sum() {
        for list in ["1;2;3", "1등;2등", "$5;5원", "5,000원;커피", "꽝;꽝", "$1.5;$2"] {
            assert_eq!(sum(list), None, "{list}");
        }
    }
}

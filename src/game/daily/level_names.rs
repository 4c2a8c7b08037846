//! The names of the days' levels. The page translates them word by word.

#[rustfmt::skip]
const QUALITIES: [&str; 19] = [
    "Quiet", "Amber", "Narrow", "Windy", "Hidden", "Silver", "Crooked",
    "Sleepy", "Mossy", "Old", "Frosty", "Golden", "Misty", "Busy",
    "Lonely", "Sunny", "Rusty", "Moonlit", "Dusty",
];

#[rustfmt::skip]
const PLACES: [&str; 20] = [
    "Harbour", "Cellar", "Attic", "Mill", "Wharf", "Barn", "Pantry",
    "Courtyard", "Depot", "Orchard", "Tower", "Market", "Workshop", "Library",
    "Ferry", "Quarry", "Station", "Vault", "Garden", "Lighthouse",
];

/// The two lengths share no factor, so a name comes round only every 380 days.
pub fn name_of(day_number: usize) -> String {
    let quality = QUALITIES[day_number % QUALITIES.len()];
    format!("{quality} {}", PLACES[day_number % PLACES.len()])
}

// What the trick games share: three seats, 24 cards, five each.
export const DECK = [..."CDHS"].flatMap((suit) => [..."9TJQKA"].map((rank) => rank + suit));
export const HAND = 5;

/** The cards of `hand` that may be played to `trick`: those of the suit led, if it has any. */
export function playable(hand, trick) {
  const following = hand.filter((card) => card[1] === trick[0]?.[1]);
  return following.length > 0 ? following : hand;
}

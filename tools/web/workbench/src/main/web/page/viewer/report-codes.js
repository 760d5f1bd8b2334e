// The numbers that a line report uses for its kinds. messages.js says what each means.

export const STEP = { BEGINS: 0, GOES_ON: 1, THROWS: 2, ENDS: 3 };

export const CHANGE = {
  VARIABLE: 0,
  FIELD: 1,
  ITEM: 2,
  INSERT: 3,
  REMOVE: 4,
  COUNT: 5,
  RETURN: 6,
  THROW: 7,
};

/** How many numbers of an ascending list are below a limit. @type {(list: ArrayLike<number>, limit: number) => number} */
export function countBelow(list, limit) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = list[middle] < limit ? [middle + 1, high] : [low, middle];
  }
  return low;
}

/** .875, as the papers write it. */
export const figure = (value: number) => value.toFixed(3).replace(/^0/, "");

/** Exact fractions, so that a tie in a ranking is a tie. */
export class Ratio {
  /** Both are whole numbers, and `under` is positive. @param {number | bigint} over @param {number | bigint} under */
  constructor(over, under = 1) {
    let [divisor, rest] = [BigInt(under), BigInt(over < 0 ? -over : over)];
    while (rest) [divisor, rest] = [rest, divisor % rest];
    this.over = BigInt(over) / divisor;
    this.under = BigInt(under) / divisor;
  }

  /** @param {readonly Ratio[]} values */
  static sum(values) {
    return values.reduce((sum, value) => sum.plus(value), new Ratio(0));
  }

  /** @param {Ratio} other */
  plus({ over, under }) {
    return new Ratio(this.over * under + over * this.under, this.under * under);
  }

  /** @param {number} over @param {number} under */
  times(over, under = 1) {
    return new Ratio(this.over * BigInt(over), this.under * BigInt(under));
  }

  /** 1 if this is the greater, -1 if the other is, or 0. @param {Ratio} other */
  compare({ over, under }) {
    return Math.sign(Number(this.over * under - over * this.under));
  }

  /** The nearest whole number, with a half going away from zero. */
  rounded() {
    const size = (2n * (this.over < 0n ? -this.over : this.over) + this.under) / (2n * this.under);
    return Number(this.over < 0n ? -size : size);
  }

  /** As it is published: to two decimals. */
  toString() {
    return (this.times(100).rounded() / 100).toFixed(2);
  }
}

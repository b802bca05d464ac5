interface Source {
  /** As it is cited in the text. */
  readonly short: string;
  readonly entry: string;
}

/** In the order of a bibliography. */
export const SOURCES: Readonly<Record<SourceName, Source>> = {
  netflix: {
    short: "Feuerverger et al., 2012",
    entry:
      "Feuerverger, A., He, Y. and Khatri, S. (2012). Statistical significance of the Netflix challenge. *Statistical Science*, 27(2), 202–231.",
  },
  movieLens: {
    short: "Harper and Konstan, 2015",
    entry:
      "Harper, F. M. and Konstan, J. A. (2015). The MovieLens datasets: history and context. *ACM Transactions on Interactive Intelligent Systems*, 5(4), article 19.",
  },
  ials: {
    short: "Hu et al., 2008",
    entry:
      "Hu, Y., Koren, Y. and Volinsky, C. (2008). Collaborative filtering for implicit feedback datasets. *IEEE International Conference on Data Mining*, 263–272.",
  },
  course: {
    short: "Irizarry, n.d.",
    entry: "Irizarry, R. A. (n.d.). [*Introduction to Data Science*](https://rafalab.github.io/dsbook/).",
  },
  ndcg: {
    short: "Järvelin and Kekäläinen, 2002",
    entry:
      "Järvelin, K. and Kekäläinen, J. (2002). Cumulated gain-based evaluation of IR techniques. *ACM Transactions on Information Systems*, 20(4), 422–446.",
  },
  mf: {
    short: "Koren et al., 2009",
    entry:
      "Koren, Y., Bell, R. and Volinsky, C. (2009). Matrix factorization techniques for recommender systems. *Computer*, 42(8), 30–37.",
  },
  capstone: {
    short: "McKinnon, 2020",
    entry: "McKinnon, C. (2020). *MovieLens HarvardX Capstone Project*. Report for the course PH125.9x.",
  },
  bayes: {
    short: "Salakhutdinov and Mnih, 2008",
    entry:
      "Salakhutdinov, R. and Mnih, A. (2008). Bayesian probabilistic matrix factorization using Markov chain Monte Carlo. *International Conference on Machine Learning*, 880–887.",
  },
  ease: {
    short: "Steck, 2019",
    entry:
      "Steck, H. (2019). Embarrassingly shallow autoencoders for sparse data. *The World Wide Web Conference*, 3251–3257.",
  },
};

type SourceName = "netflix" | "movieLens" | "ials" | "course" | "ndcg" | "mf" | "capstone" | "bayes" | "ease";

export function cite(name: SourceName): string {
  return `(${SOURCES[name].short})`;
}

// For `tsc`: what the scripts share without importing it.

/** Chart.js, from the admin's theme. */
declare const Chart: new (canvas: Element, settings: object) => unknown;

/** What the service tells a SCORM or cmi5 package. */
interface Mark {
  state: "none" | "open" | "pending" | "final";
  passed: boolean | null;
  score: number;
  max_score: number;
  words: string;
  receipt: string;
}

type Hindrance = "review" | "no_credit" | "browse" | "not_saved" | "next_visit" | "pass_kept";

interface Lms {
  learner: { id: string; name: string };
  /** Gives nothing if the LMS now has the mark. */
  report(mark: Mark): Hindrance | undefined | Promise<Hindrance | undefined>;
  end(): void | Promise<void>;
}

/** A package has either scorm.js or cmi5.js, and both define this. */
declare function connect(): Promise<Lms>;

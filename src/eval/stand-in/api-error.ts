/** A refusal, in the shape that the REST API gives it. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly errors?: readonly unknown[],
    readonly headers: Record<string, string> = {},
  ) {
    super(errors ? `${message}: ${JSON.stringify(errors)}` : message);
    this.body = { message, errors, documentation_url: 'https://docs.github.com/rest', status: String(status) };
  }

  readonly body: object;
}

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new ApiError(404, 'Not Found');
  return value;
}

/** The 422 of the review routes, whose errors are strings. */
export function unprocessable(reason: string): ApiError {
  return new ApiError(422, 'Unprocessable Entity', [reason]);
}

/** The 422 of most other routes, whose errors are objects. */
export function invalid(resource: string, field: string, message: string): ApiError {
  return new ApiError(422, 'Validation Failed', [{ resource, code: 'custom', field, message }]);
}

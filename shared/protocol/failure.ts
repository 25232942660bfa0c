import { PlyscopeError, type ErrorCode, type ErrorDetails } from '../core/errors';

export interface Failure extends ErrorDetails {
  code: ErrorCode;
  message: string;
}

export function failureOf(error: unknown): Failure {
  if (error instanceof PlyscopeError)
    return { code: error.code, message: error.message, ...error.details };
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof RangeError && /allocation failed/i.test(message)) {
    return { code: 'too-large', message: 'There is not enough free memory for that.' };
  }
  return { code: 'internal', message: `Something went wrong inside Plyscope: ${message}` };
}

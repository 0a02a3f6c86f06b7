// A scripted model, in the four APIs that the agents speak. Each reply is one tool call or a closing text.
import http from 'node:http';

const event = (type, fields) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
const data = (value) => `data: ${JSON.stringify(value)}\n\n`;

function anthropic({ tool, input, text }, id) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'scripted', content: [], usage };
  const block = tool ? { type: 'tool_use', id: `toolu_${id}`, name: tool, input: {} } : { type: 'text', text: '' };
  const delta = tool ? { type: 'input_json_delta', partial_json: JSON.stringify(input) } : { type: 'text_delta', text };
  return [
    event('message_start', { message }),
    event('content_block_start', { index: 0, content_block: block }),
    event('content_block_delta', { index: 0, delta }),
    event('content_block_stop', { index: 0 }),
    event('message_delta', { delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage }),
    event('message_stop', {}),
  ];
}

function responses({ tool, input, text }, id) {
  const call =
    typeof input === 'string'
      ? { type: 'custom_tool_call', input }
      : { type: 'function_call', arguments: JSON.stringify(input) };
  const item = tool
    ? { ...call, id: `call_${id}`, call_id: `call_${id}`, name: tool }
    : { type: 'message', id: `msg_${id}`, role: 'assistant', content: [{ type: 'output_text', text }] };
  const response = { id: `resp_${id}`, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } };
  return [
    event('response.created', { response }),
    event('response.output_item.added', { output_index: 0, item }),
    event('response.output_item.done', { output_index: 0, item }),
    event('response.completed', { response }),
  ];
}

function gemini({ tool, input, text }) {
  const parts = [tool ? { functionCall: { name: tool, args: input } } : { text }];
  return [data({ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] })];
}

function chat({ tool, input, text }, id) {
  const call = {
    index: 0,
    id: `call_${id}`,
    type: 'function',
    function: { name: tool, arguments: JSON.stringify(input) },
  };
  const chunk = (delta, finish_reason) =>
    data({ id: `chat_${id}`, object: 'chat.completion.chunk', choices: [{ index: 0, delta, finish_reason }] });
  return [
    chunk({ role: 'assistant', ...(tool ? { tool_calls: [call] } : { content: text }) }, null),
    chunk({}, tool ? 'tool_calls' : 'stop'),
    'data: [DONE]\n\n',
  ];
}

const APIS = {
  '/messages': anthropic,
  '/responses': responses,
  ':streamGenerateContent': gemini,
  '/completions': chat,
};

/** Serves the replies in order on loopback, then closing texts. `turns` gets the conversation of each request. */
export function serveModel(port, replies, turns) {
  let requests = 0;
  const server = http.createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const [, api] = Object.entries(APIS).find(([end]) => request.url.split('?')[0].endsWith(end)) ?? [];
    if (!api) return response.writeHead(404).end();
    const { tools, messages, input, contents } = JSON.parse(body);
    // A request with no tools is a side question, such as for a title.
    const isTurn = tools?.length > 0;
    const reply = (isTurn && replies[turns.length]) || { text: 'Done.' };
    if (isTurn) turns.push(JSON.stringify(messages ?? input ?? contents));
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(api(reply, ++requests).join(''));
  });
  return new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
}

export default {
  meta: { name: 'subhunt' },
  rules: {
    'no-power-operator': {
      create(context) {
        const check = (node) => {
          if (node.operator.startsWith('**')) {
            context.report({ node, message: '`**` differs between engines: multiply instead.' });
          }
        };
        return { BinaryExpression: check, AssignmentExpression: check };
      },
    },
  },
};

async function a(t,{host:o},e){let n=(await o.getModel(t)).get("source"),r=URL.createObjectURL(new Blob([n],{type:"text/javascript"})),{default:i}=await import(r);return URL.revokeObjectURL(r),{...e,...i(
s=>e?.shared[s])}}async function d(t){globalThis.tableoddsScripts??={};let o=globalThis.tableoddsScripts,e;for(let r of t.model.get("_scripts"))o[r]??=a(r,t,e),e=await o[r];let n=e?.views[t.model.get(
"_view")];if(!e||!n)throw new Error("This widget has no view. Restart the kernel, and run all.");return e.mount(t.model,t.el,n)}var c={render:d};export{c as default};
